# Written by the refreshSignatures task; do not edit. See docs/dev/game.md.
C	net/neoforged/api/distmarker/Dist	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/neoforged/api/distmarker/Dist;>;	common
F	net/neoforged/api/distmarker/Dist	CLIENT	Lnet/neoforged/api/distmarker/Dist;	public,static,final,enum	-
F	net/neoforged/api/distmarker/Dist	DEDICATED_SERVER	Lnet/neoforged/api/distmarker/Dist;	public,static,final,enum	-
C	net/neoforged/bus/api/Event	public,abstract	java/lang/Object	-	-	common
C	net/neoforged/bus/api/ICancellableEvent	public,abstract,interface	java/lang/Object	-	-	common
M	net/neoforged/bus/api/ICancellableEvent	isCanceled	()Z	public	-
M	net/neoforged/bus/api/ICancellableEvent	setCanceled	(Z)V	public	-	params=canceled
C	net/neoforged/bus/api/IEventBus	public,abstract,interface	java/lang/Object	-	-	common
M	net/neoforged/bus/api/IEventBus	addListener	(Ljava/lang/Class;Ljava/util/function/Consumer;)V	public,abstract	<T:Lnet/neoforged/bus/api/Event;>(Ljava/lang/Class<TT;>;Ljava/util/function/Consumer<TT;>;)V	params=eventType,consumer
M	net/neoforged/bus/api/IEventBus	post	(Lnet/neoforged/bus/api/Event;)Lnet/neoforged/bus/api/Event;	public,abstract	<T:Lnet/neoforged/bus/api/Event;>(TT;)TT;	params=event
C	net/neoforged/fml/ModList	public	java/lang/Object	-	-	common
M	net/neoforged/fml/ModList	get	()Lnet/neoforged/fml/ModList;	public,static	-
M	net/neoforged/fml/ModList	isLoaded	(Ljava/lang/String;)Z	public	-	params=modTarget
C	net/neoforged/fml/common/Mod	public,abstract,interface,annotation	java/lang/Object	java/lang/annotation/Annotation	-	common	retention=RUNTIME	target=TYPE
M	net/neoforged/fml/common/Mod	depends	()[Ljava/lang/String;	public,abstract	-	default=[]
M	net/neoforged/fml/common/Mod	dist	()[Lnet/neoforged/api/distmarker/Dist;	public,abstract	-	default=["CLIENT","DEDICATED_SERVER"]
M	net/neoforged/fml/common/Mod	value	()Ljava/lang/String;	public,abstract	-
C	net/neoforged/fml/event/IModBusEvent	public,abstract,interface	java/lang/Object	-	-	common
C	net/neoforged/fml/loading/FMLPaths	public,final,enum	java/lang/Enum	-	Ljava/lang/Enum<Lnet/neoforged/fml/loading/FMLPaths;>;	common
F	net/neoforged/fml/loading/FMLPaths	CONFIGDIR	Lnet/neoforged/fml/loading/FMLPaths;	public,static,final,enum	-
F	net/neoforged/fml/loading/FMLPaths	GAMEDIR	Lnet/neoforged/fml/loading/FMLPaths;	public,static,final,enum	-
M	net/neoforged/fml/loading/FMLPaths	get	()Ljava/nio/file/Path;	public	-
C	net/neoforged/neoforge/client/event/ClientTickEvent	public,abstract	net/neoforged/bus/api/Event	-	-	client
C	net/neoforged/neoforge/client/event/ClientTickEvent$Post	public,static	net/neoforged/neoforge/client/event/ClientTickEvent	-	-	client	outer=net/neoforged/neoforge/client/event/ClientTickEvent
C	net/neoforged/neoforge/client/event/ClientTickEvent$Pre	public,static	net/neoforged/neoforge/client/event/ClientTickEvent	-	-	client	outer=net/neoforged/neoforge/client/event/ClientTickEvent
C	net/neoforged/neoforge/client/event/EntityRenderersEvent	public,abstract	net/neoforged/bus/api/Event	net/neoforged/fml/event/IModBusEvent	-	client
C	net/neoforged/neoforge/client/event/EntityRenderersEvent$RegisterRenderers	public,static	net/neoforged/neoforge/client/event/EntityRenderersEvent	-	-	client	outer=net/neoforged/neoforge/client/event/EntityRenderersEvent
M	net/neoforged/neoforge/client/event/EntityRenderersEvent$RegisterRenderers	registerEntityRenderer	(Lnet/minecraft/world/entity/EntityType;Lnet/minecraft/client/renderer/entity/EntityRendererProvider;)V	public	<T:Lnet/minecraft/world/entity/Entity;>(Lnet/minecraft/world/entity/EntityType<+TT;>;Lnet/minecraft/client/renderer/entity/EntityRendererProvider<TT;>;)V	params=entityType,entityRendererProvider
C	net/neoforged/neoforge/client/event/ExtractLevelRenderStateEvent	public,final	net/neoforged/bus/api/Event	-	-	client
M	net/neoforged/neoforge/client/event/ExtractLevelRenderStateEvent	getCamera	()Lnet/minecraft/client/Camera;	public	-
M	net/neoforged/neoforge/client/event/ExtractLevelRenderStateEvent	getDeltaTracker	()Lnet/minecraft/client/DeltaTracker;	public	-
M	net/neoforged/neoforge/client/event/ExtractLevelRenderStateEvent	getRenderState	()Lnet/minecraft/client/renderer/state/level/LevelRenderState;	public	-
C	net/neoforged/neoforge/client/event/RegisterKeyMappingsEvent	public	net/neoforged/bus/api/Event	net/neoforged/fml/event/IModBusEvent	-	client
M	net/neoforged/neoforge/client/event/RegisterKeyMappingsEvent	register	(Lnet/minecraft/client/KeyMapping;)V	public	-	params=key
C	net/neoforged/neoforge/client/network/ClientPacketDistributor	public,final	java/lang/Object	-	-	client
M	net/neoforged/neoforge/client/network/ClientPacketDistributor	sendToServer	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;[Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;)V	public,static,varargs	-	params=payload,payloads
C	net/neoforged/neoforge/client/network/event/RegisterClientPayloadHandlersEvent	public	net/neoforged/bus/api/Event	net/neoforged/fml/event/IModBusEvent	-	client
M	net/neoforged/neoforge/client/network/event/RegisterClientPayloadHandlersEvent	register	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;Lnet/neoforged/neoforge/network/handling/IPayloadHandler;)V	public	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<TT;>;Lnet/neoforged/neoforge/network/handling/IPayloadHandler<TT;>;)V	params=type,handler
C	net/neoforged/neoforge/common/NeoForge	public	java/lang/Object	-	-	common
F	net/neoforged/neoforge/common/NeoForge	EVENT_BUS	Lnet/neoforged/bus/api/IEventBus;	public,static,final	-
C	net/neoforged/neoforge/common/extensions/IBlockStateExtension	public,abstract,interface	java/lang/Object	-	-	common
M	net/neoforged/neoforge/common/extensions/IBlockStateExtension	getFireSpreadSpeed	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;Lnet/minecraft/core/Direction;)I	public	-	params=level,pos,face
M	net/neoforged/neoforge/common/extensions/IBlockStateExtension	getFlammability	(Lnet/minecraft/world/level/BlockGetter;Lnet/minecraft/core/BlockPos;Lnet/minecraft/core/Direction;)I	public	-	params=level,pos,face
C	net/neoforged/neoforge/common/extensions/ICommonPacketListener	public,abstract,interface	java/lang/Object	net/minecraft/network/PacketListener	-	common
M	net/neoforged/neoforge/common/extensions/ICommonPacketListener	hasChannel	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;)Z	public	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<*>;)Z	params=type
C	net/neoforged/neoforge/common/util/BlockSnapshot	public	java/lang/Object	-	-	common
M	net/neoforged/neoforge/common/util/BlockSnapshot	create	(Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/world/level/LevelAccessor;Lnet/minecraft/core/BlockPos;)Lnet/neoforged/neoforge/common/util/BlockSnapshot;	public,static	(Lnet/minecraft/resources/ResourceKey<Lnet/minecraft/world/level/Level;>;Lnet/minecraft/world/level/LevelAccessor;Lnet/minecraft/core/BlockPos;)Lnet/neoforged/neoforge/common/util/BlockSnapshot;	params=dim,level,pos
C	net/neoforged/neoforge/common/util/FakePlayer	public	net/minecraft/server/level/ServerPlayer	-	-	common
C	net/neoforged/neoforge/common/util/FakePlayerFactory	public	java/lang/Object	-	-	common
M	net/neoforged/neoforge/common/util/FakePlayerFactory	get	(Lnet/minecraft/server/level/ServerLevel;Lcom/mojang/authlib/GameProfile;)Lnet/neoforged/neoforge/common/util/FakePlayer;	public,static	-	params=level,username
C	net/neoforged/neoforge/event/EventHooks	public	java/lang/Object	-	-	common
M	net/neoforged/neoforge/event/EventHooks	fireLevelTickPost	(Lnet/minecraft/world/level/Level;Ljava/util/function/BooleanSupplier;)V	public,static	-	params=level,haveTime
M	net/neoforged/neoforge/event/EventHooks	fireLevelTickPre	(Lnet/minecraft/world/level/Level;Ljava/util/function/BooleanSupplier;)V	public,static	-	params=level,haveTime
C	net/neoforged/neoforge/event/RegisterCommandsEvent	public	net/neoforged/bus/api/Event	-	-	common
M	net/neoforged/neoforge/event/RegisterCommandsEvent	getBuildContext	()Lnet/minecraft/commands/CommandBuildContext;	public	-
M	net/neoforged/neoforge/event/RegisterCommandsEvent	getDispatcher	()Lcom/mojang/brigadier/CommandDispatcher;	public	()Lcom/mojang/brigadier/CommandDispatcher<Lnet/minecraft/commands/CommandSourceStack;>;
C	net/neoforged/neoforge/event/entity/EntityEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
C	net/neoforged/neoforge/event/entity/living/LivingEvent	public,abstract	net/neoforged/neoforge/event/entity/EntityEvent	-	-	common
C	net/neoforged/neoforge/event/entity/player/CanPlayerSleepEvent	public	net/neoforged/neoforge/event/entity/player/PlayerEvent	-	-	common
M	net/neoforged/neoforge/event/entity/player/CanPlayerSleepEvent	<init>	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/entity/player/Player$BedSleepingProblem;)V	public	-	params=player,pos,problem	nullable=problem
M	net/neoforged/neoforge/event/entity/player/CanPlayerSleepEvent	getProblem	()Lnet/minecraft/world/entity/player/Player$BedSleepingProblem;	public	-	nullable=return
M	net/neoforged/neoforge/event/entity/player/CanPlayerSleepEvent	getState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/neoforged/neoforge/event/entity/player/PlayerEvent	public,abstract	net/neoforged/neoforge/event/entity/living/LivingEvent	-	-	common
M	net/neoforged/neoforge/event/entity/player/PlayerEvent	getEntity	()Lnet/minecraft/world/entity/player/Player;	public	-
C	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent	public,abstract	net/neoforged/neoforge/event/entity/player/PlayerEvent	-	-	common
M	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent	getHand	()Lnet/minecraft/world/InteractionHand;	public	-
M	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent	getPos	()Lnet/minecraft/core/BlockPos;	public	-
C	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent$RightClickBlock	public,static	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent	net/neoforged/bus/api/ICancellableEvent	-	common	outer=net/neoforged/neoforge/event/entity/player/PlayerInteractEvent
M	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent$RightClickBlock	setCanceled	(Z)V	public	-	params=canceled
M	net/neoforged/neoforge/event/entity/player/PlayerInteractEvent$RightClickBlock	setCancellationResult	(Lnet/minecraft/world/InteractionResult;)V	public	-	params=result
C	net/neoforged/neoforge/event/level/BlockEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
M	net/neoforged/neoforge/event/level/BlockEvent	getState	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/neoforged/neoforge/event/level/BlockEvent$EntityPlaceEvent	public,static	net/neoforged/neoforge/event/level/BlockEvent	net/neoforged/bus/api/ICancellableEvent	-	common	outer=net/neoforged/neoforge/event/level/BlockEvent
M	net/neoforged/neoforge/event/level/BlockEvent$EntityPlaceEvent	<init>	(Lnet/neoforged/neoforge/common/util/BlockSnapshot;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/entity/Entity;)V	public	-	params=blockSnapshot,placedAgainst,entity	nullable=entity
M	net/neoforged/neoforge/event/level/BlockEvent$EntityPlaceEvent	getPlacedBlock	()Lnet/minecraft/world/level/block/state/BlockState;	public	-
C	net/neoforged/neoforge/event/level/ChunkEvent	public,abstract	net/neoforged/neoforge/event/level/LevelEvent	-	<T:Lnet/minecraft/world/level/chunk/ChunkAccess;>Lnet/neoforged/neoforge/event/level/LevelEvent;	common
M	net/neoforged/neoforge/event/level/ChunkEvent	getChunk	()Lnet/minecraft/world/level/chunk/ChunkAccess;	public	()TT;
C	net/neoforged/neoforge/event/level/ChunkEvent$Load	public,static	net/neoforged/neoforge/event/level/ChunkEvent	-	Lnet/neoforged/neoforge/event/level/ChunkEvent<Lnet/minecraft/world/level/chunk/LevelChunk;>;	common	outer=net/neoforged/neoforge/event/level/ChunkEvent
C	net/neoforged/neoforge/event/level/ChunkEvent$Unload	public,static	net/neoforged/neoforge/event/level/ChunkEvent	-	Lnet/neoforged/neoforge/event/level/ChunkEvent<Lnet/minecraft/world/level/chunk/LevelChunk;>;	common	outer=net/neoforged/neoforge/event/level/ChunkEvent
C	net/neoforged/neoforge/event/level/ExplosionEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
C	net/neoforged/neoforge/event/level/ExplosionEvent$Detonate	public,static	net/neoforged/neoforge/event/level/ExplosionEvent	-	-	common	outer=net/neoforged/neoforge/event/level/ExplosionEvent
M	net/neoforged/neoforge/event/level/ExplosionEvent$Detonate	<init>	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/ServerExplosion;Ljava/util/List;Ljava/util/List;)V	public	(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/level/ServerExplosion;Ljava/util/List<Lnet/minecraft/world/entity/Entity;>;Ljava/util/List<Lnet/minecraft/core/BlockPos;>;)V	params=level,explosion,entityList,blockList
C	net/neoforged/neoforge/event/level/LevelEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
M	net/neoforged/neoforge/event/level/LevelEvent	getLevel	()Lnet/minecraft/world/level/LevelAccessor;	public	-
C	net/neoforged/neoforge/event/level/LevelEvent$Load	public,static	net/neoforged/neoforge/event/level/LevelEvent	-	-	common	outer=net/neoforged/neoforge/event/level/LevelEvent
M	net/neoforged/neoforge/event/level/LevelEvent$Load	<init>	(Lnet/minecraft/world/level/LevelAccessor;)V	public	-	params=level
C	net/neoforged/neoforge/event/level/LevelEvent$Unload	public,static	net/neoforged/neoforge/event/level/LevelEvent	-	-	common	outer=net/neoforged/neoforge/event/level/LevelEvent
M	net/neoforged/neoforge/event/level/LevelEvent$Unload	<init>	(Lnet/minecraft/world/level/LevelAccessor;)V	public	-	params=level
C	net/neoforged/neoforge/event/level/block/BreakBlockEvent	public	net/neoforged/neoforge/event/level/BlockEvent	net/neoforged/bus/api/ICancellableEvent	-	common
M	net/neoforged/neoforge/event/level/block/BreakBlockEvent	<init>	(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;Lnet/minecraft/world/entity/player/Player;)V	public	-	params=level,pos,state,player
C	net/neoforged/neoforge/event/server/ServerLifecycleEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
M	net/neoforged/neoforge/event/server/ServerLifecycleEvent	getServer	()Lnet/minecraft/server/MinecraftServer;	public	-
C	net/neoforged/neoforge/event/server/ServerStartedEvent	public	net/neoforged/neoforge/event/server/ServerLifecycleEvent	-	-	common
C	net/neoforged/neoforge/event/server/ServerStoppedEvent	public	net/neoforged/neoforge/event/server/ServerLifecycleEvent	-	-	common
C	net/neoforged/neoforge/event/tick/LevelTickEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
M	net/neoforged/neoforge/event/tick/LevelTickEvent	getLevel	()Lnet/minecraft/world/level/Level;	public	-
C	net/neoforged/neoforge/event/tick/LevelTickEvent$Post	public,static	net/neoforged/neoforge/event/tick/LevelTickEvent	-	-	common	outer=net/neoforged/neoforge/event/tick/LevelTickEvent
C	net/neoforged/neoforge/network/PacketDistributor	public,final	java/lang/Object	-	-	common
M	net/neoforged/neoforge/network/PacketDistributor	sendToPlayer	(Lnet/minecraft/server/level/ServerPlayer;Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;[Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;)V	public,static,varargs	-	params=player,payload,payloads
M	net/neoforged/neoforge/network/PacketDistributor	sendToPlayersTrackingEntity	(Lnet/minecraft/world/entity/Entity;Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;[Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;)V	public,static,varargs	-	params=entity,payload,payloads
C	net/neoforged/neoforge/network/event/RegisterPayloadHandlersEvent	public	net/neoforged/bus/api/Event	net/neoforged/fml/event/IModBusEvent	-	common
M	net/neoforged/neoforge/network/event/RegisterPayloadHandlersEvent	registrar	(Ljava/lang/String;)Lnet/neoforged/neoforge/network/registration/PayloadRegistrar;	public	-	params=version
C	net/neoforged/neoforge/network/handling/IPayloadContext	public,abstract,interface	java/lang/Object	-	-	common
M	net/neoforged/neoforge/network/handling/IPayloadContext	player	()Lnet/minecraft/world/entity/player/Player;	public,abstract	-
C	net/neoforged/neoforge/network/handling/IPayloadHandler	public,abstract,interface	java/lang/Object	-	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>Ljava/lang/Object;	common
M	net/neoforged/neoforge/network/handling/IPayloadHandler	handle	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;Lnet/neoforged/neoforge/network/handling/IPayloadContext;)V	public,abstract	(TT;Lnet/neoforged/neoforge/network/handling/IPayloadContext;)V	params=payload,context
C	net/neoforged/neoforge/network/registration/PayloadRegistrar	public	java/lang/Object	-	-	common
M	net/neoforged/neoforge/network/registration/PayloadRegistrar	optional	()Lnet/neoforged/neoforge/network/registration/PayloadRegistrar;	public	-
M	net/neoforged/neoforge/network/registration/PayloadRegistrar	playBidirectional	(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type;Lnet/minecraft/network/codec/StreamCodec;Lnet/neoforged/neoforge/network/handling/IPayloadHandler;)Lnet/neoforged/neoforge/network/registration/PayloadRegistrar;	public	<T::Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload;>(Lnet/minecraft/network/protocol/common/custom/CustomPacketPayload$Type<TT;>;Lnet/minecraft/network/codec/StreamCodec<-Lnet/minecraft/network/RegistryFriendlyByteBuf;TT;>;Lnet/neoforged/neoforge/network/handling/IPayloadHandler<TT;>;)Lnet/neoforged/neoforge/network/registration/PayloadRegistrar;	params=type,codec,serverHandler
C	net/neoforged/neoforge/registries/DeferredHolder	public	java/lang/Object	net/minecraft/core/Holder,java/util/function/Supplier	<R:Ljava/lang/Object;T:TR;>Ljava/lang/Object;Lnet/minecraft/core/Holder<TR;>;Ljava/util/function/Supplier<TT;>;	common
C	net/neoforged/neoforge/registries/DeferredRegister	public	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/neoforged/neoforge/registries/DeferredRegister	create	(Lnet/minecraft/resources/ResourceKey;Ljava/lang/String;)Lnet/neoforged/neoforge/registries/DeferredRegister;	public,static	<T:Ljava/lang/Object;>(Lnet/minecraft/resources/ResourceKey<+Lnet/minecraft/core/Registry<TT;>;>;Ljava/lang/String;)Lnet/neoforged/neoforge/registries/DeferredRegister<TT;>;	params=key,namespace
M	net/neoforged/neoforge/registries/DeferredRegister	register	(Ljava/lang/String;Ljava/util/function/Supplier;)Lnet/neoforged/neoforge/registries/DeferredHolder;	public	<I:TT;>(Ljava/lang/String;Ljava/util/function/Supplier<+TI;>;)Lnet/neoforged/neoforge/registries/DeferredHolder<TT;TI;>;	params=name,sup
M	net/neoforged/neoforge/registries/DeferredRegister	register	(Lnet/neoforged/bus/api/IEventBus;)V	public	-	params=bus
C	net/neoforged/neoforge/registries/RegisterEvent	public	net/neoforged/bus/api/Event	net/neoforged/fml/event/IModBusEvent	-	common
M	net/neoforged/neoforge/registries/RegisterEvent	register	(Lnet/minecraft/resources/ResourceKey;Lnet/minecraft/resources/Identifier;Ljava/util/function/Supplier;)V	public	<T:Ljava/lang/Object;>(Lnet/minecraft/resources/ResourceKey<+Lnet/minecraft/core/Registry<TT;>;>;Lnet/minecraft/resources/Identifier;Ljava/util/function/Supplier<TT;>;)V	params=registryKey,name,valueSupplier
C	net/neoforged/neoforge/server/permission/PermissionAPI	public,final	java/lang/Object	-	-	common
M	net/neoforged/neoforge/server/permission/PermissionAPI	getPermission	(Lnet/minecraft/server/level/ServerPlayer;Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContext;)Ljava/lang/Object;	public,static,varargs	<T:Ljava/lang/Object;>(Lnet/minecraft/server/level/ServerPlayer;Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode<TT;>;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContext<*>;)TT;	params=player,node,context
C	net/neoforged/neoforge/server/permission/events/PermissionGatherEvent	public,abstract	net/neoforged/bus/api/Event	-	-	common
C	net/neoforged/neoforge/server/permission/events/PermissionGatherEvent$Nodes	public,static	net/neoforged/neoforge/server/permission/events/PermissionGatherEvent	-	-	common	outer=net/neoforged/neoforge/server/permission/events/PermissionGatherEvent
M	net/neoforged/neoforge/server/permission/events/PermissionGatherEvent$Nodes	addNodes	([Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode;)V	public,varargs	([Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode<*>;)V	params=nodes
C	net/neoforged/neoforge/server/permission/nodes/PermissionDynamicContext	public,final	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/neoforged/neoforge/server/permission/nodes/PermissionDynamicContextKey	public,final,record	java/lang/Record	-	<T:Ljava/lang/Object;>Ljava/lang/Record;	common	components=typeToken,name,serializer
C	net/neoforged/neoforge/server/permission/nodes/PermissionNode	public,final	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
M	net/neoforged/neoforge/server/permission/nodes/PermissionNode	<init>	(Ljava/lang/String;Ljava/lang/String;Lnet/neoforged/neoforge/server/permission/nodes/PermissionType;Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode$PermissionResolver;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContextKey;)V	public,varargs	(Ljava/lang/String;Ljava/lang/String;Lnet/neoforged/neoforge/server/permission/nodes/PermissionType<TT;>;Lnet/neoforged/neoforge/server/permission/nodes/PermissionNode$PermissionResolver<TT;>;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContextKey;)V	params=modID,nodeName,type,defaultResolver,dynamics
C	net/neoforged/neoforge/server/permission/nodes/PermissionNode$PermissionResolver	public,abstract,static,interface	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common	outer=net/neoforged/neoforge/server/permission/nodes/PermissionNode
M	net/neoforged/neoforge/server/permission/nodes/PermissionNode$PermissionResolver	resolve	(Lnet/minecraft/server/level/ServerPlayer;Ljava/util/UUID;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContext;)Ljava/lang/Object;	public,abstract,varargs	(Lnet/minecraft/server/level/ServerPlayer;Ljava/util/UUID;[Lnet/neoforged/neoforge/server/permission/nodes/PermissionDynamicContext<*>;)TT;	params=player,playerUUID,context	nullable=player
C	net/neoforged/neoforge/server/permission/nodes/PermissionType	public,final	java/lang/Object	-	<T:Ljava/lang/Object;>Ljava/lang/Object;	common
C	net/neoforged/neoforge/server/permission/nodes/PermissionTypes	public,final	java/lang/Object	-	-	common
F	net/neoforged/neoforge/server/permission/nodes/PermissionTypes	BOOLEAN	Lnet/neoforged/neoforge/server/permission/nodes/PermissionType;	public,static,final	Lnet/neoforged/neoforge/server/permission/nodes/PermissionType<Ljava/lang/Boolean;>;
X	com/mojang/authlib/GameProfile	class	0
