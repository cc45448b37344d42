import { publicFacePlugin } from './scripts/manifest/public-face-plugin.js';

export default {
  globs: ['src/**/*.ts'],
  litelement: true,
  packagejson: false,
  plugins: [publicFacePlugin()],
};
