# Values for release ${{ site }}.
