import * as v from 'valibot';
import { PACK } from './card.ts';

export const CardCode = v.picklist(PACK);
