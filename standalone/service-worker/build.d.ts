/** What standalone/builder/site.py writes at the top of the service worker. */
declare const BUILD: {
  files: { path: string; key: string; integrity: string }[];
  /** Pyodide's, which the host has only as gzipped parts. */
  binary: { path: string; parts: string[] };
  types: Record<string, string>;
  policy: string;
};
