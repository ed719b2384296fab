// The skill loads its games with `require`, which the bundler supplies. Nothing else of Node's is
// declared here, so the compiler refuses any that would fail in a browser.
declare function require(path: string): unknown;
