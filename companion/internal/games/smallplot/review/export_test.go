package review

var MostStates = &mostStates
