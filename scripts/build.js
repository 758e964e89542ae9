import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { built, install, installed, node, root } from './project.js';

// npm runs this at the end of every install. A global one, of a folder or a git URL, has brought no build tools.
if (process.env.npm_lifecycle_event === 'prepare') {
  if (existsSync(join(root, 'node_modules/typescript'))) writeFileSync(installed.path, installed.digest());
  else if (linksTemporaryClone()) {
    console.error('To install Petak globally from a git URL, add --install-links to the npm command.');
    process.exit(1);
  } else install();
}

/** npm is about to report success, and leave a link to a git clone that it then deletes. */
function linksTemporaryClone() {
  const { npm_config_global: global, npm_config_install_links: copies } = process.env;
  return global === 'true' && copies !== 'true' && basename(root).startsWith('git-clone');
}

if (!built.isFresh()) {
  console.error('Building Petak…');
  const digest = built.digest();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  node(['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json']);
  node(['node_modules/vite/bin/vite.js', 'build']);
  node(['node_modules/vite/bin/vite.js', 'build', '--config', 'vite.cli.config.js']);
  chmodSync(join(root, 'dist/cli/main.js'), 0o755);
  writeFileSync(built.path, digest);
}
