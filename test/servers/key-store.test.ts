import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startProxy } from '../clickhouse/proxy.ts';
import { newUser, ROOT } from '../integration/cli/run-cli.ts';
import { LANGFUSE_KEY, startLangfuse } from '../integration/pull/langfuse-stand-in.ts';
import { MINUTE, traceAt } from '../integration/pull/stand-in.ts';
import { hasPrograms } from './needs.ts';

/** A bus that can start no service, so that only the keyring started here answers on it. */
const busConfiguration = (folder) => `<busconfig>
  <type>session</type><listen>unix:dir=${folder}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

describe.skipIf(!hasPrograms('dbus-daemon', 'gnome-keyring-daemon'))('a real key store', () => {
  test('a key that was kept is used by the command line, until it is forgotten', async () => {
    const server = await startLangfuse({ spans: traceAt('t', Date.now() - MINUTE) });
    const { folder, startProgram, run, write } = newUser();
    const configuration = write('bus.conf', busConfiguration(folder));
    const bus = startProgram('dbus-daemon', [
      '--nofork',
      '--print-address',
      '--config-file',
      configuration,
    ]);
    await once(bus.child.stdout, 'data');
    const env = {
      DBUS_SESSION_BUS_ADDRESS: bus.seen.stdout.trim(),
      HOME: folder,
      XDG_DATA_HOME: folder,
      XDG_RUNTIME_DIR: folder,
      LANGFUSE_SECRET_KEY: undefined,
    };

    /** In a process of its own, which reads the bus's address as it starts. */
    async function keep(key, command = 'servers.keepKey', address = server.url) {
      const script = `
        const engine = await (await import(process.argv[1])).openEngine({ path: null });
        await engine.call('${command}', ${JSON.stringify({ address, key })})
          .then(() => console.log('done'), ({ reason }) => console.log(reason.key));
        await engine.close();`;
      const args = ['--input-type=module', '-e', script, join(ROOT, 'dist/engine.js')];
      return (await startProgram(process.execPath, args, env).ended).stdout.trim();
    }
    const pull = () => run(['pull', server.url], { env });

    expect(await keep(LANGFUSE_KEY)).toBe('pull.no-key-store');
    const keyring = startProgram(
      'gnome-keyring-daemon',
      ['--foreground', '--unlock', '--components=secrets'],
      env,
    );
    keyring.child.stdin.end('invented');
    const ofAnotherProject = { user: 'pk-lf-other', secret: 'sk-lf-other' };
    await expect.poll(() => keep(ofAnotherProject)).toBe('done');
    expect((await pull()).stderr).toContain('refused the key in the system’s key store');

    for (const key of [LANGFUSE_KEY, ofAnotherProject]) expect(await keep(key)).toBe('done');
    expect(await pull()).toMatchObject({ code: 0, stdout: expect.stringContaining('in 1 task') });
    expect(await keep(null)).toBe('done');
    expect((await pull()).stderr).toContain('needs a key');

    // A ClickHouse that refuses everyone.
    const clickHouse = await startProxy('http://127.0.0.1');
    clickHouse.fault = () => ({
      status: 403,
      text: 'Code: 516. DB::Exception: No. (AUTHENTICATION_FAILED)',
    });
    const address = `${clickHouse.url}/inquest`;
    const audit = async () => (await run(['audit', '--db', address], { env })).stderr;
    expect(await keep({ user: 'ada', secret: 'invented' }, 'database.keepPassword', address)).toBe(
      'done',
    );
    expect(await audit()).toContain('refused the password for the user “ada”');
    expect(await keep(null, 'database.keepPassword', address)).toBe('done');
    expect(await audit()).toContain('needs a password for the user “default”');
  });
});
