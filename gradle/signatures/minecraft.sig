# Written by the refreshSignatures task; do not edit. See docs/contributing.md.
C	net/minecraft/core/TypedInstance	public,abstract,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/minecraft/network/FriendlyByteBuf	public	io/netty/buffer/ByteBuf	-	-	common
M	net/minecraft/network/FriendlyByteBuf	readBytes	([B)Lnet/minecraft/network/FriendlyByteBuf;	public	-	params=dst
M	net/minecraft/network/FriendlyByteBuf	readableBytes	()I	public	-
M	net/minecraft/network/FriendlyByteBuf	writeBytes	([B)Lnet/minecraft/network/FriendlyByteBuf;	public	-	params=src
C	net/minecraft/network/RegistryFriendlyByteBuf	public	net/minecraft/network/FriendlyByteBuf	-	-	common
C	net/minecraft/network/codec/StreamCodec	public,abstract,interface	java/lang/Object	net/minecraft/network/codec/StreamEncoder,net/minecraft/network/codec/StreamDecoder	<B:Ljava/lang/Object;V:Ljava/lang/Object;>Ljava/lang/Object;Lnet/minecraft/network/codec/StreamEncoder<TB;TV;>;Lnet/minecraft/network/codec/StreamDecoder<TB;TV;>;	common
M	net/minecraft/network/codec/StreamCodec	of	(Lnet/minecraft/network/codec/StreamEncoder;Lnet/minecraft/network/codec/StreamDecoder;)Lnet/minecraft/network/codec/StreamCodec;	public,static	<B:Ljava/lang/Object;V:Ljava/lang/Object;>(Lnet/minecraft/network/codec/StreamEncoder<TB;TV;>;Lnet/minecraft/network/codec/StreamDecoder<TB;TV;>;)Lnet/minecraft/network/codec/StreamCodec<TB;TV;>;	params=encoder,decoder
C	net/minecraft/network/codec/StreamDecoder	public,abstract,interface	java/lang/Object	-	<I:Ljava/lang/Object;T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/network/codec/StreamDecoder	decode	(Ljava/lang/Object;)Ljava/lang/Object;	public,abstract	(TI;)TT;	params=input
C	net/minecraft/network/codec/StreamEncoder	public,abstract,interface	java/lang/Object	-	<O:Ljava/lang/Object;T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/minecraft/network/codec/StreamEncoder	encode	(Ljava/lang/Object;Ljava/lang/Object;)V	public,abstract	(TO;TT;)V	params=output,value
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload	public,abstract,interface	java/lang/Object	-	-	common
M	net/minecraft/network/protocol/common/custom/CustomPacketPayload	type	()Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;	public,abstract	()Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<+Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>;
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload$Type	public,static,final,record	java/lang/Record	-	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Record;	common	outer=net/minecraft/network/protocol/common/custom/CustomPacketPayload	components=id
M	net/minecraft/network/protocol/common/custom/CustomPacketPayload$Type	<init>	(Lnet/minecraft/resources/Identifier;)V	public	-	params=id
C	net/minecraft/network/protocol/common/custom/CustomPacketPayload$TypeAndCodec	public,static,final,record	java/lang/Record	-	<B:Lnet/minecraft/network/FriendlyByteBuf;T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Record;	common	outer=net/minecraft/network/protocol/common/custom/CustomPacketPayload	components=type,codec
C	net/minecraft/resources/Identifier	public,final	java/lang/Object	java/lang/Comparable	Ljava/lang/Object;Ljava/lang/Comparable<Lnet/minecraft/resources/Identifier;>;	common
M	net/minecraft/resources/Identifier	fromNamespaceAndPath	(Ljava/lang/String;Ljava/lang/String;)Lnet/minecraft/resources/Identifier;	public,static	-	params=namespace,path
C	net/minecraft/world/flag/FeatureElement	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/ItemLike	public,abstract,interface	java/lang/Object	-	-	common
C	net/minecraft/world/level/block/BaseFireBlock	public,abstract	net/minecraft/world/level/block/Block	-	-	common
C	net/minecraft/world/level/block/Block	public	net/minecraft/world/level/block/state/BlockBehaviour	net/minecraft/world/level/ItemLike	-	common
C	net/minecraft/world/level/block/FireBlock	public	net/minecraft/world/level/block/BaseFireBlock	-	-	common
C	net/minecraft/world/level/block/state/BlockBehaviour	public,abstract	java/lang/Object	net/minecraft/world/flag/FeatureElement	-	common
C	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	public,abstract,static	net/minecraft/world/level/block/state/StateHolder	net/minecraft/core/TypedInstance	Lnet/minecraft/world/level/block/state/StateHolder<Lnet/minecraft/world/level/block/Block;Lnet/minecraft/world/level/block/state/BlockState;>;Lnet/minecraft/core/TypedInstance<Lnet/minecraft/world/level/block/Block;>;	common	outer=net/minecraft/world/level/block/state/BlockBehaviour
C	net/minecraft/world/level/block/state/BlockState	public	net/minecraft/world/level/block/state/BlockBehaviour$BlockStateBase	-	-	common
C	net/minecraft/world/level/block/state/StateHolder	public,abstract	java/lang/Object	-	<O:Ljava/lang/Object;S:Ljava/lang/Object;>Ljava/lang/Object;	common
X	io/netty/buffer/ByteBuf	class	0
