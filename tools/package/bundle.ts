import { build } from "vite";

/** Bundles an entry, unminified, into `<folder>/<name>.mjs`, and the styles that it imports into `<name>.css`. */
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
        // Comments are for the source, which the source map carries.
        experimental: { attachDebugInfo: "none" },
        output: { codeSplitting: false, comments: false },
      },
    },
  });
}
