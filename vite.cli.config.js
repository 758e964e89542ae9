import { defineConfig } from 'vite';

// The command is bundled, since Node takes longer to load its hundred small modules than to run them.
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      // A worker is found beside the code that starts it, so all of these go into one folder.
      input: [
        'src/cli/main.ts',
        'src/cli/command-worker.ts',
        'src/platform/node/job-worker.ts',
        'src/arena/batch-worker.ts',
      ],
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // Each takes in what its modules import: the first two all that a worker needs too, the last the rest of a first prompt.
        codeSplitting: {
          groups: [
            { name: 'rules', test: /src[\\/]records[\\/]match/, priority: 2 },
            {
              name: 'store',
              test: /src[\\/](platform[\\/]node[\\/]file-store|records[\\/]played-game|app[\\/]history(-list)?\.|text[\\/](games|names|history-commands|coach-commands))/,
              priority: 1,
            },
            { name: 'play', test: /src[\\/]cli[\\/](program|launcher)/ },
          ],
        },
      },
    },
  },
});
