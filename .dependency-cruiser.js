// ESLint's rules against cycles pass over imports of types, so this tool does that job.
export default {
  forbidden: [{ name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules|^dist' } },
};
