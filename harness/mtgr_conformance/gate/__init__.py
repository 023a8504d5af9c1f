"""What a spec editor runs: the regression gate, and the mutants that test the cases."""
