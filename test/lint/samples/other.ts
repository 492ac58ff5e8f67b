import type { Sample } from './new'; // leads back here

export type Other = Sample[];
