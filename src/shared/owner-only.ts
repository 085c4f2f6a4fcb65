// Modes for new files and folders that hold names, marks or seeds. Windows ignores them.

export const OWNER_ONLY_FILE = { mode: 0o600 } as const;
export const OWNER_ONLY_FOLDER = { mode: 0o700, recursive: true } as const;
