# fails: use/sources

# step: use
kubectl run ${{ pod }} --image=nginx:1.27 --env=DB_HOST=${{ host }} --env=DB_POOL=${{ pool }} --env=THEME_COLOUR=${{ colour }}
