# The chart is new, but the application is held at its old version.
# fails: upgrade/answers

# step: upgrade
helm upgrade ${{ api }} webapp --repo http://charts.lab.test --reuse-values --set replicaCount=2,image.tag=v1 --wait
