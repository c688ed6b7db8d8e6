region: ${{ region }}
logLevel: info
