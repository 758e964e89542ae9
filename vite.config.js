import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const FONT_LICENCE = new URL('node_modules/@fontsource-variable/plus-jakarta-sans/LICENSE', import.meta.url);

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built folder work under any sub-path.
  base: './',
  logLevel: 'warn',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // In kB. The bots' page holds CodeMirror, and loads only when it is opened.
    chunkSizeWarningLimit: 600,
    // Lists of what to preload would be part of the first load, and the service worker fetches every file anyway.
    modulePreload: false,
    // One file compresses better than the many that the lazy screens would split the first load into.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
    license: { fileName: 'licences.md' },
  },
  plugins: [
    {
      name: 'font-licence',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source: readFileSync(FONT_LICENCE) });
      },
    },
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      manifest: {
        name: 'Petak',
        short_name: 'Petak',
        description: 'Minesweeper, a robot that hunts mutant cockroaches, and Minefield.',
        theme_color: '#f5f0e6',
        background_color: '#f5f0e6',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Links pick up parameters such as ?ref=, and Petak reads none.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
      },
    }),
  ],
});
