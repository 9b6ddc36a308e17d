package puzzle

var ParseSize, ParseRule = parseSize, parseRule
