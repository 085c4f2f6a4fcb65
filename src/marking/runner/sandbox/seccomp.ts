import { constants } from 'node:os';

// A seccomp filter that refuses the system calls which make memory that no process holds, as the
// cap on memory would not count it. It is a classic BPF program: see seccomp(2).

interface Processor {
  /** Its AUDIT_ARCH in linux/audit.h. */
  readonly id: number;
  readonly refused: Readonly<Record<string, number>>;
}

const PROCESSORS: Partial<Record<NodeJS.Architecture, Processor>> = {
  x64: {
    id: 0xc000_003e,
    refused: { memfd_create: 319, memfd_secret: 447, shmget: 29, msgget: 68, semget: 64 },
  },
  arm64: {
    id: 0xc000_00b7,
    refused: { memfd_create: 279, memfd_secret: 447, shmget: 194, msgget: 186, semget: 190 },
  },
};
/** x64 numbers every call a second time from here, for x32 programs. */
const X32_CALLS = 0x4000_0000;

const LOAD_CALL = instruction(0x20, 0);
const LOAD_PROCESSOR = instruction(0x20, 4);
const ALLOW = instruction(0x06, 0x7fff_0000);
const REFUSE = instruction(0x06, 0x0005_0000 + constants.errno.ENOSYS);

const refuseIf = (value: number): Buffer[] => [instruction(0x15, value, 0, 1), REFUSE];
const refuseUnless = (value: number): Buffer[] => [instruction(0x15, value, 1, 0), REFUSE];
const refuseFrom = (value: number): Buffer[] => [instruction(0x35, value, 0, 1), REFUSE];

/** The filter for this machine, if its processor's calls are known. */
export function seccompFilter(): Buffer | undefined {
  const processor = PROCESSORS[process.arch];
  if (!processor) return undefined;
  return Buffer.concat([
    LOAD_PROCESSOR,
    ...refuseUnless(processor.id),
    LOAD_CALL,
    ...refuseFrom(X32_CALLS),
    ...Object.values(processor.refused).flatMap(refuseIf),
    ALLOW,
  ]);
}

function instruction(code: number, value: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}
