conditions:
  - name: advantage
    key: a
    text: It rolls two of any capacity's die and keeps the better. It does not stack, and disadvantage cancels it.
    rules: [{do: advantage on checks}]
  - name: disadvantage
    key: v
    text: It rolls two of any capacity's die and keeps the worse. It does not stack, and advantage cancels it.
    rules: [{do: disadvantage on checks}]
