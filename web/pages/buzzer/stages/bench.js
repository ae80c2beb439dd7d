export const BenchTable = () => null;
