import type { JSX } from 'preact';
import type { RollbackReply, Version } from '../../src/console/replies';
import { takenBack } from '../../src/operator/taken-back';
import { post } from '../api';
import { copyId, loadCopy } from '../copies';
import { replaceRoute } from '../route';
import { useLoaded } from '../use-loaded';
import { words } from '../words';
import { Changes } from './changes';
import { ActionDialog, type Outcome } from './dialog';

interface Props {
  target: Version;
  latest: Version;
  onClose(outcome?: Outcome): void;
}

export function RollbackDialog({ target, latest, onClose }: Props): JSX.Element {
  const { player, name, slot, version } = target;
  const lost = useLoaded(async () => {
    const [{ contents: now }, { contents: then }] = await Promise.all([loadCopy(latest), loadCopy(target)]);
    return now.ok && then.ok ? takenBack(now.snapshot, then.snapshot) : undefined;
  }, [copyId(latest)]).value;

  async function rollBack(note?: string): Promise<Outcome> {
    const { replaced } = await post<RollbackReply>('rollback', {
      player,
      name,
      slot,
      version,
      note,
    });
    replaceRoute({ player, name, slot });
    return { message: words.rolledBack(version), undo: { player, name, slot, version: replaced } };
  }

  return (
    <ActionDialog
      title={words.rollBackTitle(version)}
      text={version === latest.version ? words.rollBackLatestText : words.rollBackText}
      confirm={words.confirmRollBack}
      act={rollBack}
      onClose={onClose}
    >
      <div class="scroll preview">
        <Changes before={latest} after={target} titles={[words.now, words.afterRollback]} />
      </div>
      {(['grants', 'rewards'] as const).map(
        (kind) =>
          lost &&
          lost[kind].length > 0 && (
            <p key={kind} class="warning">
              {words.takenBack[kind]} <bdi class="code">{lost[kind].join(', ')}</bdi>
            </p>
          ),
      )}
    </ActionDialog>
  );
}
