version: "2"
linters:
  enable: [errorlint, gocritic, lll, misspell, nilerr, revive, unconvert, unparam]

  settings:
    lll:
      line-length: 120
      tab-width: 4
    errcheck:
      # These keep their first error, which the caller checks once at the end.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteString
        # A file that is written is closed in atomicfile.Commit, which checks.
        - (*os.File).Close
