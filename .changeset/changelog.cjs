// Changelog lines for users: the notes as they were written, with no commit hashes and no line for each dependency.
module.exports = {
  getReleaseLine: ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine(_notes, dependencies) {
    const names = dependencies.map(({ name }) => `\`${name}\``).join(", ");
    return names && `- Needs the same version of ${names}.`;
  },
};
