import { serveWorkbench } from './workbench';

try {
  const { url, consoleLink } = await serveWorkbench(process.env.PORT ? Number(process.env.PORT) : undefined);
  console.log(`Merge Island is at ${url}\nThe game alone is at ${url}play/`);
  console.log(`The support console is at ${consoleLink}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(`Merge Island did not start: ${(error as Error).message}`);
  process.exitCode = 1;
}
