kubectl -n ${{ namespace }} exec ${{ app }}-0 -- sh -c 'echo entry ${{ entry }} > /data/entries'
