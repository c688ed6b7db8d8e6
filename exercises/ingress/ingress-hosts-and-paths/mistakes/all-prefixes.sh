# fails: routes/nothing-more

# step: routes
kubectl create ingress ${{ name }} --class=nginx \
  --rule='${{ www }}/*=${{ site }}:80' \
  --rule='${{ www }}${{ prefix }}*=${{ api }}:${{ api_port }}' \
  --rule='${{ status }}${{ exact }}*=monitor:${{ monitor_port }}'
