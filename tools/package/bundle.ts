import { build } from "vite";

/** Foundry stores the choice of a sheet, and names its hooks, by class name. */
const keepNames = { class: true, function: true };

/** Bundles an entry into `<folder>/<name>.mjs`, with a source map, and its styles into `<name>.css`. */
export async function bundle(entry: string, folder: string, name: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      minify: false,
      reportCompressedSize: false,
      lib: { entry, formats: ["es"], fileName: () => `${name}.mjs`, cssFileName: name },
      rolldownOptions: {
        external: [/^node:/],
        output: { comments: false, minify: { compress: { keepNames }, mangle: { keepNames } } },
      },
    },
  });
}
