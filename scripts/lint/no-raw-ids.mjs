// An id such as 'north' is an English word, so a sentence that held one would compile in any language.

const WRITTEN_OUT = ['ConditionalExpression', 'ArrayExpression', 'Literal'];
const LIST_MAKERS = ['and', 'or', 'inOrder'];

export const noRawIds = {
  create(context) {
    const services = context.sourceCode.parserServices;
    const isId = (type) =>
      type?.isUnion() && type.types.filter((each) => each.isStringLiteral()).length > 1;
    function check(node) {
      if (WRITTEN_OUT.includes(node.type)) return;
      const type = services.getTypeAtLocation(node);
      if (isId(type) || isId(type.getNumberIndexType())) {
        context.report({ node, message: "This is an id. Say it by the language's name for it." });
      }
    }
    return {
      TemplateLiteral: ({ expressions }) => expressions.forEach(check),
      CallExpression({ callee, arguments: given }) {
        if (LIST_MAKERS.includes(callee.name)) given.forEach(check);
        if (callee.property?.name === 'join') check(callee.object);
      },
    };
  },
};
