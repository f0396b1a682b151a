import { relative, sep } from "node:path";
import { build, type Rolldown } from "vite";

/** A script that loads on demand is named after its folder, such as `grit` for `module/system/grit/`. */
function partName({ facadeModuleId, name }: Rolldown.PreRenderedChunk): string {
  return (facadeModuleId && relative("module", facadeModuleId).split(sep)[1]) || name;
}

/**
 * Bundles an entry, unminified, into `<folder>/<name>.mjs`, what it loads on demand into `<name>-<part>.mjs`, and all
 * their styles into `<name>.css`.
 */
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
        output: {
          comments: false,
          minifyInternalExports: false,
          // No part imports the entry. A host may serve it under another address, and it would then run twice.
          codeSplitting: { groups: [{ name: "shared", tags: ["$initial"], minShareCount: 2 }] },
          chunkFileNames: (chunk) => `${name}-${partName(chunk)}.mjs`,
        },
      },
    },
  });
}
