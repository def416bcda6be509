import { join } from 'node:path';
import { describeApps } from '../test/apps-suite';
import { temporaryFolder } from '../test/client';
import { describeCommands } from '../test/commands-suite';
import { describeConsole } from '../test/console-suite';
import { describeHistory } from '../test/history-suite';
import { describeProcesses } from '../test/process-suite';
import { describeSaves } from '../test/saves-suite';
import { describeSupport } from '../test/support-suite';

const createDatabase = async () => join(temporaryFolder(), 'saves.sqlite');

describeSaves(createDatabase);
describeHistory(createDatabase);
describeSupport(createDatabase);
describeConsole(createDatabase);
describeApps(createDatabase);
describeCommands(createDatabase);
describeProcesses(createDatabase);
