import '../.stencil/elements/spider-marne.js';
