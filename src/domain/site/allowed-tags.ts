/** All that HTML from an operator or a caller may hold. Links keep `href`, and nothing else does. */
export const allowedTags = 'h1 h2 h3 h4 h5 h6 p ul ol li strong em a br'.split(' ');
