# By the ID of a decision: the names of the recorded answers that it overrules.
{}
