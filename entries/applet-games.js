export * from './fifteen-puzzle.js';
export * from './spider-marne.js';
