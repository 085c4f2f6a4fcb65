import type { ComputerName } from '../levels.ts';
import { type Avatar, DARK, oval, pair, shape } from './avatar-shapes.ts';
import { avatarFromName } from './human-avatar.ts';

const WHITE = '#fffaf0';
const PINK = '#eba0a0';

const ROUND = oval(0, 2, 26, 25);
const WIDE = oval(0, 4, 28, 23);
const TUFTED =
  'M0-21C14-21 24-14 26-2L32 8 25 10 27 15Q14 29 0 29T-27 15L-25 10-32 8-26-2C-24-14-14-21 0-21z';
const POINTED_EAR = 'M6-18Q14-31 25-35Q29-20 24-6z';
const INNER_EAR = 'M13-18Q17-26 22.5-29Q24.5-21 22.5-13z';
const NOSE = 'M-4.5 8Q0 6 4.5 8Q4 12.5 0 13.5Q-4 12.5-4.5 8z';
const WHISKERS = 'M13 12l19-3v1l-19 3zM13 15l18 3-.2 1-18-3z';

const AVATARS: Readonly<Record<string, Avatar>> & Record<ComputerName, Avatar> = {
  Duck: {
    cry: 'Cheat! Probably!',
    head: [
      shape('#f7d154', ROUND),
      shape('#f7d154', 'M-5-21Q-10-30-4-33Q-3-28 0-27Q1-35 9-34Q4-29 5-21z'),
      pair('#f4b04a', oval(18, 9, 4.5, 3)),
    ],
    beak: shape('#ee8434', 'M-14 14Q-9 5 0 5T14 14Q14 18 0 18T-14 14z'),
  },
  Lamb: {
    cry: 'Sorry, but… cheat?',
    head: [
      pair('#d9b9a0', 'M18-6Q30-9 35 3Q25 9 18 3z'),
      shape('#f0d9c2', oval(0, 4, 22, 24)),
      pair(WHITE, oval(18, -14, 8)),
      pair(WHITE, oval(10, -22, 9)),
      shape(WHITE, oval(0, -23, 10)),
      shape('#c77f7f', NOSE),
    ],
  },
  Mole: {
    cry: 'I can’t see a thing. Cheat!',
    brows: '#e4dbe6',
    head: [
      shape('#6a6072', 'M0-25C17-25 27-8 27 8S14 28 0 28-27 24-27 8-17-25 0-25z'),
      shape('#b9a8b4', oval(0, 16, 13, 10)),
      pair('#f0cd7c', oval(10, -2, 8.5)),
      pair('#8d8296', oval(10, -2, 7)),
      pair('#e4dbe6', WHISKERS),
      shape(PINK, oval(0, 9, 6, 4.5)),
    ],
  },
  Frog: {
    cry: 'Croak! I mean, cheat!',
    head: [
      pair('#84bf5a', oval(12, -7, 13, 15)),
      shape('#84bf5a', oval(0, 10, 30, 18)),
      shape('#d3e8a4', 'M-25 17Q0 9 25 17Q17 28 0 28T-25 17z'),
      pair('#3f6b2c', oval(3, 8, 1)),
    ],
  },
  Pig: {
    cry: 'Hogwash. Cheat!',
    head: [
      pair('#e58f96', 'M8-20Q20-31 30-25Q31-13 23-8z'),
      shape('#f6b8b8', WIDE),
      shape('#e58f96', oval(0, 9, 9, 5.5)),
      pair('#9c4d58', oval(3.3, 9, 1.5, 2.2)),
    ],
  },
  Badger: {
    cry: 'Rubbish. Cheat!',
    brows: WHITE,
    head: [
      pair('#3b3d44', oval(20, -17, 8)),
      pair('#d8d5cf', oval(20, -17, 4.5)),
      shape('#efece4', WIDE),
      pair('#3b3d44', 'M5-18.5Q12-18 17-14Q23 2 15 12Q9 14 5 7Q2-6 5-18.5z'),
      shape(DARK, NOSE),
    ],
  },
  Heron: {
    cry: 'I have been watching. Cheat!',
    head: [
      shape('#35465c', 'M-4-22Q12-38 33-28Q20-29 14-20zM8-18Q24-27 34-16Q24-19 18-12z'),
      shape('#b9c9d8', oval(0, 2, 23, 26)),
      shape('#eef3f6', oval(0, 7, 17, 20)),
      pair('#35465c', 'M3-24Q17-22 22-6Q15-17 3-17z'),
    ],
    beak: shape('#f0b040', 'M-6.5 7Q0 2 6.5 7L0 34z'),
  },
  Otter: {
    cry: 'Ooh, slippery. Cheat!',
    head: [
      pair('#7c5236', oval(24, -11, 6)),
      shape('#a06e48', WIDE),
      shape('#f0dcbc', 'M-26 12Q-13 2 0 7Q13 2 26 12Q20 27 0 27T-26 12z'),
      pair(WHITE, WHISKERS),
      shape(DARK, NOSE),
    ],
  },
  Hare: {
    cry: 'Not so fast. Cheat!',
    head: [
      pair('#c9a173', 'M4-16Q3-38 16-41Q25-31 16-12z'),
      pair('#eec3b4', 'M9-18Q9-32 15.5-35Q19-28 13.5-17z'),
      shape('#c9a173', oval(0, 5, 24, 23)),
      shape('#f6ead6', oval(0, 16, 13, 10)),
      shape('#c77f7f', NOSE),
    ],
  },
  Bear: {
    cry: 'Grr. Cheat!',
    head: [
      pair('#80573c', oval(20, -19, 9.5)),
      pair('#c79c74', oval(20, -19, 5)),
      shape('#80573c', oval(0, 3, 28, 25)),
      shape('#dcb990', oval(0, 15, 13, 11)),
      shape(DARK, NOSE),
    ],
  },
  Fox: {
    cry: 'Nice try. Cheat!',
    head: [
      pair('#e4762f', POINTED_EAR),
      pair('#5a2d1a', INNER_EAR),
      shape('#e4762f', TUFTED),
      shape(WHITE, 'M-32 8Q-14 1 0 11Q14 1 32 8L25 10 27 15Q14 29 0 29T-27 15L-25 10z'),
      shape(DARK, NOSE),
    ],
  },
  Owl: {
    cry: 'That does not add up. Cheat!',
    head: [
      pair('#7a5a3e', 'M8-21Q20-24 28-32Q30-18 24-8z'),
      shape('#9a7550', oval(0, 3, 28, 25)),
      pair('#f3e2c0', oval(11, 0, 13.5, 15)),
      pair('#e9ad3c', oval(10, -2, 7.5)),
    ],
    beak: shape('#d98a26', 'M-5 8Q0 3 5 8Q4 15 0 20Q-4 15-5 8z'),
  },
  Raven: {
    cry: 'I never forget a card. Cheat!',
    brows: '#b7c0e6',
    head: [
      shape('#3a3f5c', 'M-10-20-8-31-2-25 4-34 7-24 15-29 13-18z'),
      shape('#3a3f5c', ROUND),
      pair('#3a3f5c', 'M24 6l5 14-8-2 1 9-12-3z'),
      shape('#535b85', 'M-19-11Q0-28 19-11Q0-20-19-11z'),
    ],
    beak: shape('#aab0c0', 'M-8 8Q0 1 8 8Q6 18 0 27Q-6 18-8 8z'),
  },
  Wolf: {
    cry: 'I smell a lie. Cheat!',
    head: [
      pair('#7f8b99', POINTED_EAR),
      pair('#434b56', INNER_EAR),
      shape('#8f9ba8', TUFTED),
      pair('#dfe4e8', oval(11, -1, 9, 8)),
      shape('#eef1f3', oval(0, 16, 13, 12)),
      shape(DARK, NOSE),
    ],
  },
  Cat: {
    cry: 'How tiresome. Cheat!',
    head: [
      pair('#e6c48e', 'M7-17 24-30Q28-17 25-5z'),
      pair(PINK, 'M14-17 22.5-24Q24-17 23-12z'),
      shape('#e6c48e', WIDE),
      shape('#b9854a', 'M-2-19h4l-2 9zM-9-18l3.5-.6 0 6zM9-18l-3.5-.6 0 6z'),
      shape(WHITE, oval(0, 16, 11, 8.5)),
      pair(WHITE, WHISKERS),
      shape('#c77f7f', NOSE),
    ],
  },
  Tiger: {
    cry: 'I was waiting for that. Cheat!',
    head: [
      pair(DARK, oval(20, -18, 8.5)),
      pair(WHITE, oval(20, -18, 4.5)),
      shape('#f09a2e', TUFTED),
      pair(DARK, 'M0-21h7L0-17zM0-15.5h5L0-12.5zM25-5l-8 3 9.5 1.5zM29 4l-11 3 8 3z'),
      shape(WHITE, oval(0, 18, 15, 10.5)),
      shape('#b5524f', NOSE),
    ],
  },
  Cobra: {
    cry: 'Ssso predictable. Cheat!',
    head: [
      shape('#2f6b55', 'M0-31C24-31 34-14 32 2S16 24 12 32H-12C-16 24-30 18-32 2S-24-31 0-31z'),
      pair('#e5c55a', 'M22-17Q31-4 24 12Q27-3 22-17z'),
      shape('#e9dc9a', 'M-9 20H9L8 32H-8z'),
      shape('#66b083', 'M0-21C15-21 22-10 21 2S12 27 0 27-20 14-21 2-15-21 0-21z'),
      shape('#2f6b55', 'M0-20l3.5 4.5L0-11l-3.5-4.5z'),
      pair('#23503f', oval(3, 10, 1, 1.4)),
    ],
  },
  Squid: {
    cry: 'On the other hand, cheat!',
    head: [
      pair(
        '#9a55b5',
        'M16 6Q26 20 29 11Q30 6 34 8Q37 24 24 24Q17 23 12 16zM9 16Q14 28 22 26Q24 33 15 33Q6 31 2 20z',
      ),
      shape('#9a55b5', 'M-5 20H5Q5 33 0 33T-5 20z'),
      shape('#9a55b5', 'M0-38L29-16 0-8-29-16z'),
      shape('#b877d0', 'M0-36C13-28 23-14 23 0S15 26 0 26-23 14-23 0-13-28 0-36z'),
      pair('#dcb3ea', oval(7, -19, 2)),
      shape('#dcb3ea', oval(0, -26, 2.5)),
    ],
  },
  Ape: {
    cry: 'I have done the sums. Cheat!',
    head: [
      pair('#d9ab86', oval(27, 2, 7)),
      shape('#4a3a35', oval(0, 0, 27, 28)),
      pair('#e6bd98', oval(9.5, -4, 11.5, 13)),
      shape('#e6bd98', oval(0, 14, 18, 13)),
      pair('#6b4636', oval(2.8, 9, 1.4, 1.9)),
    ],
  },
  Shark: {
    cry: 'Blood in the water. Cheat!',
    head: [
      shape('#4f7898', 'M-8-19Q-4-33 8-37Q5-27 9-19z'),
      pair('#4f7898', 'M22 8Q32 13 35 25Q26 24 19 19z'),
      shape('#6b98ba', 'M0-23C16-23 27-7 27 8S14 29 0 29-27 23-27 8-16-23 0-23z'),
      shape('#eef3f6', 'M-26 14Q0 2 26 14Q21 29 0 29T-26 14z'),
      pair('#3c5f7a', 'M19-2l1.2-.4 2 8-1.2.4zM22-3.5l1.2-.4 2 8-1.2.4z'),
    ],
  },
  Mouse: {
    cry: 'Eek! Cheat!',
    head: [
      pair('#a9a3ab', oval(21, -19, 14)),
      pair(PINK, oval(21, -19, 9)),
      shape('#bfb9c1', oval(0, 5, 24, 23)),
      pair(WHITE, WHISKERS),
      shape('#c77f7f', oval(0, 10, 4, 3.2)),
    ],
  },
  Panda: {
    cry: 'It’s black and white. Cheat!',
    head: [
      pair('#33323a', oval(20, -18, 9.5)),
      shape(WHITE, WIDE),
      pair('#33323a', oval(11, -0.5, 8, 8.5)),
      shape(DARK, NOSE),
    ],
  },
  Koala: {
    cry: 'Wake me for a true one. Cheat!',
    head: [
      pair('#8c98a3', oval(23, -12, 13)),
      pair('#e3e7ea', oval(24, -11, 8)),
      shape('#a3aeb8', ROUND),
      shape('#3b3d44', oval(0, 7, 5, 7.5)),
    ],
  },
  Crab: {
    cry: 'Something’s fishy. Cheat!',
    head: [
      pair('#c9452f', 'M20-4Q12-22 23-33L26-22 32-32Q40-16 26-2z'),
      pair('#c9452f', 'M22 12l13 4-1 4-14-2zM18 19l12 8-3 3-13-7z'),
      shape('#e8674a', oval(0, 6, 28, 21)),
      pair('#f5a48c', oval(19, 10, 4, 3)),
    ],
  },
};

/** A human may have a computer player's name, but never gets its face. */
export interface PlayerIdentity {
  readonly name: string;
  readonly human: boolean;
}

export function avatarOf({ name, human }: PlayerIdentity): Avatar {
  return (human ? undefined : AVATARS[name]) ?? avatarFromName(name);
}
