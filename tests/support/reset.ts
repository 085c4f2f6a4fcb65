import { vi } from 'vitest';
import { host } from './api.ts';

// Runs before each test file. Files share a process, so none may find what the last one set.
vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks().useRealTimers();
for (const key of Object.keys(host)) delete host[key];
