kubectl -n ${{ namespace }} exec deployment/${{ app }} -- sh -c \
  'mkdir /data/pages && echo page ${{ page }} > /data/pages/home.txt && echo index ${{ index }} > /data/.index'
