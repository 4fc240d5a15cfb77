export default { name: "My Blog", url: "http://localhost:3000" };
