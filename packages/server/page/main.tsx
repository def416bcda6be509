import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { currentSession, SESSION_CHANGED, setSession, signIn } from './api';
import { currentRoute, linkTo, type Route, replaceRoute } from './route';
import { AuditView } from './views/audit';
import { HealthView } from './views/health';
import { PlayerView } from './views/player';
import { PlayersView, SearchBox } from './views/players';
import { SignInView } from './views/sign-in';
import { switchLanguage, words } from './words';

const VIEWS = ['players', 'health', 'audit'] as const;

function viewOf(route: Route): JSX.Element {
  if (route.view === 'health') return <HealthView />;
  if (route.view === 'audit') return <AuditView />;
  if (route.player) return <PlayerView key={route.player} route={{ ...route, player: route.player }} />;
  return <PlayersView query={route.query ?? ''} />;
}

function Console(): JSX.Element {
  const [, setChanges] = useState(0);
  const [linkError, setLinkError] = useState<Error>();
  useEffect(() => {
    function update(): void {
      const { key, ...rest } = currentRoute();
      if (key !== undefined) {
        replaceRoute(rest);
        signIn(key).catch(setLinkError);
      }
      setChanges((count) => count + 1);
    }
    for (const event of ['hashchange', 'storage', SESSION_CHANGED]) addEventListener(event, update);
    update();
  }, []);

  const [route, session] = [currentRoute(), currentSession()];
  return (
    <>
      <header class="bar">
        <a class="brand" href={linkTo({ view: 'players' })}>
          savekit <span>{words.title}</span>
        </a>
        {session && <SearchBox />}
        {session && (
          <nav>
            {VIEWS.map((view) => (
              <a
                key={view}
                href={linkTo({ view })}
                aria-current={view === (route.view ?? 'players') && 'page'}
              >
                {words[view]}
              </a>
            ))}
          </nav>
        )}
        <div class="account">
          <button type="button" onClick={switchLanguage}>
            {words.otherLanguage}
          </button>
          {session && <strong>{session.operator}</strong>}
          {session && (
            <button type="button" onClick={() => setSession(null)}>
              {words.signOut}
            </button>
          )}
        </div>
      </header>
      <main>{session ? viewOf(route) : <SignInView linkError={linkError} />}</main>
    </>
  );
}

document.documentElement.lang = words.locale;
document.title = `savekit · ${words.title}`;
render(<Console />, document.body);
