/** The cache that holds the site at `root`. Other sites may share its origin. */
export const cacheNameOf = (root: string | URL) => `proofboard ${root}`;
