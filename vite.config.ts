import { defineConfig } from 'vite';
import { libraryConfig, packageBuild, scriptBuilds } from './scripts/vite/library.ts';
import { siteConfig } from './scripts/vite/site.ts';

export default defineConfig(({ mode }) => {
  if (mode === 'script') return libraryConfig(scriptBuilds);
  if (mode === 'package') return libraryConfig({ ...scriptBuilds, npm: packageBuild });
  return siteConfig();
});
