exports.ask = (file, name, ...args) => require(`/shared/workspace/src/${file}.js`)[name](...args);
