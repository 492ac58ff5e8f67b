// A language registers itself when it is imported.
export {};
