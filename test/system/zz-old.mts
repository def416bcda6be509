import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { startServer } from '@savekit/server';
const old=await import('/work/wt/console/packages/server/node_modules/.cache/old.mjs');
const database=mkdtempSync('/tmp/console-db-')+'/s.db';
const opts={database,port:0,guestLogin:true};
let s=await old.startServer(opts); const port=+new URL(s.url).port;
const def=old.defineSave({name:'g',version:1,defaults:()=>({purse:{gems:0},level:1})});
const dev=()=>{const {save}=old.openSave(old.memoryHost(),def,{autosaveMs:0});const backend=old.httpBackend({url:s.url,login:old.guestLogin('a'.repeat(20))});return{save,backend,sync:old.syncSave(save,{backend,account:'g',everyMs:0})}};
const a=dev(),b=dev();
for(let i=2;i<14;i++){a.save.data.level=i;await a.sync.now()} await b.sync.now();
const player=await a.backend.player('g'); await s.close(); s=await startServer({...opts,port});
await new Promise(r=>setTimeout(r,300));
const run=(...x)=>{const r=spawnSync('node',['/tmp/console-image/app/dist/bin/main.js',...x],{env:{...process.env,DATABASE_URL:database},encoding:'utf8'});console.log('$',x.join(' '),'→',r.status,'\n'+r.stdout+r.stderr)};
run('find',player.slice(6));run('rollback',player,'--version','7','--yes');run('grant',player,'--id','T123','--add','purse.gems=500','--yes');run('grant',player,'--id','T4','--add','purse.gem=500','--yes');
for(const d of [a,b]){await d.sync.now();console.log(await d.sync.now(),d.save.data,d.save.restorePoints().map(p=>p.cause))}
run('history',player);run('audit');await s.close();process.exit(0)
