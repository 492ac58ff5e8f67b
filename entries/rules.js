export * as fifteen from '../src/fifteen/index.ts';
export * as spider from '../src/spider/index.ts';
