/** What standalone/builder/site.py writes at the top of the service worker. */
declare const BUILD: {
  files: { path: string; key: string; integrity: string }[];
  types: Record<string, string>;
  policy: string;
};
