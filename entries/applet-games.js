import './fifteen-puzzle.js';
import './spider-marne.js';
