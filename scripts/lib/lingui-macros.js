import { transformAsync } from '@babel/core';

/**
 * Runs Lingui's macros. The React plugin has no Babel step, so files that use them get their own.
 * @returns {import('vite').Plugin}
 */
export function linguiMacros() {
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    async transform(code, id) {
      const [filename = id] = id.split('?');
      if (!/\.tsx?$/.test(filename) || !/@lingui\/\w+\/macro/.test(code)) return undefined;
      const result = await transformAsync(code, {
        filename,
        babelrc: false,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: ['@lingui/babel-plugin-lingui-macro'],
      });
      return { code: result?.code ?? code, map: result?.map };
    },
  };
}
