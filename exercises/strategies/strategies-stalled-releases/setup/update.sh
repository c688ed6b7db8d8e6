kubectl set image deployment/${{ writer }} writer=busybox:1.37
