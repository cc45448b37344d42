import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import waitPort from 'wait-port';
import { freePort } from '../../scripts/test-runner/free-port.js';

const WORDPRESS = process.env.WORDPRESS ?? '/usr/share/wordpress';
const PACKAGES =
  'wordpress wordpress-theme-twentytwentythree mariadb-server-core mariadb-client php-cli php-mysql php-xml';
const THEMES = ['twentytwentyfive', 'twentytwentyfour', 'twentytwentythree'];
const THEME = THEMES.find((name) => existsSync(`${WORDPRESS}/wp-content/themes/${name}`));

export const PASSWORD = crypto.randomUUID();

const configuration = (origin, databasePort) => `<?php
  define('DB_HOST', '127.0.0.1:${databasePort}');
  define('DB_NAME', 'blog');
  define('DB_USER', 'blog');
  define('DB_PASSWORD', '${PASSWORD}');
  define('DB_CHARSET', 'utf8mb4');
  define('WP_HOME', '${origin}');
  define('WP_SITEURL', '${origin}');
  define('WP_DEFAULT_THEME', '${THEME}');
  define('FS_METHOD', 'direct');
  define('WP_HTTP_BLOCK_EXTERNAL', true);
  define('DISABLE_WP_CRON', true);
  define('WP_DEBUG', true);
  define('WP_DEBUG_DISPLAY', false);
  define('WP_DEBUG_LOG', __DIR__ . '/../php.log');
  $table_prefix = 'wp_';
  require_once ABSPATH . 'wp-settings.php';`;

/** Starts a new WordPress, with an administrator and an author, all in a temporary folder. */
export async function startWordPress() {
  if (!existsSync(WORDPRESS)) {
    throw new Error(
      `This needs Debian's WordPress: sudo apt-get install --no-install-recommends ${PACKAGES}`,
    );
  }
  const folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const [root, data, setup] = ['site', 'data', 'setup.sql'].map((name) => join(folder, name));
  const servers = [];
  process.once('exit', () => servers.forEach((server) => server.kill()));
  const start = (port, command, ...args) => {
    servers.push(spawn(command, args, { stdio: 'ignore' }));
    return waitPort({ host: '127.0.0.1', port, timeout: 60_000, output: 'silent' });
  };

  const databasePort = await freePort();
  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--skip-test-db'], { stdio: 'pipe' });
  writeFileSync(
    setup,
    `CREATE DATABASE blog;\nGRANT ALL ON blog.* TO blog@'127.0.0.1' IDENTIFIED BY '${PASSWORD}';\n`,
  );
  await start(
    databasePort,
    '/usr/sbin/mariadbd',
    ...database,
    ...['--bind-address=127.0.0.1', `--port=${databasePort}`, '--skip-name-resolve'],
    ...[`--socket=${data}/socket`, `--init-file=${setup}`],
  );

  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const isCopied = (path) => !/(wp-config\.php|\.htaccess)$/.test(path);
  cpSync(WORDPRESS, root, { recursive: true, dereference: true, filter: isCopied });
  mkdirSync(join(root, 'wp-content/plugins'), { recursive: true });
  writeFileSync(join(root, 'wp-config.php'), configuration(origin, databasePort));

  const php = (code, before = '') =>
    execFileSync('php', ['-r', `${before} require 'wp-load.php'; ${code}`], {
      cwd: root,
      encoding: 'utf8',
    });
  php(
    `add_filter('pre_wp_mail', '__return_true');
    require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Blog', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
    wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
    update_option('show_avatars', 0);`,
    `define('WP_INSTALLING', true);`,
  );
  await start(port, 'php', '-S', `127.0.0.1:${port}`, '-t', root);

  return {
    origin,
    log: join(folder, 'php.log'),
    /** Runs PHP inside WordPress, and gives what it prints. */
    php,
    async stop() {
      await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
      rmSync(folder, { recursive: true });
    },
  };
}
