# Written by the refreshSignatures task; do not edit. See docs/contributing.md.
C	net/neoforged/api/distmarker/Dist	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/neoforged/api/distmarker/Dist;>;	common
F	net/neoforged/api/distmarker/Dist	CLIENT	Lnet/neoforged/api/distmarker/Dist;	public,static,final,enum	-
F	net/neoforged/api/distmarker/Dist	DEDICATED_SERVER	Lnet/neoforged/api/distmarker/Dist;	public,static,final,enum	-
C	net/neoforged/bus/api/IEventBus	public,abstract,interface	java/lang/Object	-	-	common
C	net/neoforged/fml/common/Mod	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	retention=RUNTIME	target=TYPE
M	net/neoforged/fml/common/Mod	depends	()[Ljava/lang/String;	public,abstract	-	default=[]
M	net/neoforged/fml/common/Mod	dist	()[Lnet/neoforged/api/distmarker/Dist;	public,abstract	-	default=["CLIENT","DEDICATED_SERVER"]
M	net/neoforged/fml/common/Mod	value	()Ljava/lang/String;	public,abstract	-
